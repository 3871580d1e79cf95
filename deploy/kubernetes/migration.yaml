apiVersion: batch/v1
kind: Job
metadata:
  name: runtally-migrate
  labels:
    app.kubernetes.io/component: migration
spec:
  backoffLimit: 4
  # A Job's image cannot be changed, so delete the finished Job before the next release.
  ttlSecondsAfterFinished: 300
  template:
    metadata:
      labels:
        app.kubernetes.io/component: migration
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: migrate
          image: runtally
          args: [migrate]
          envFrom:
            - secretRef:
                name: runtally
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]

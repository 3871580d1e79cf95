apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: runtally
spec:
  maxUnavailable: 1
  # While the database is down every replica is unready, which must not block draining a node.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/component: server

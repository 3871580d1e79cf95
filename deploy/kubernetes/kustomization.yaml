# Expects a Secret named runtally with RUNTALLY_DATABASE_URL and RUNTALLY_REDIS_URL.
# See docs/how-to/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - migration.yaml
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
labels:
  - pairs:
      app.kubernetes.io/name: runtally
    includeSelectors: true
images:
  - name: runtally
    newTag: 0.1.0

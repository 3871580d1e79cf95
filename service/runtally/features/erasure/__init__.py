"""Erasure: removes what people may have written from a customer's runs, or from one tree."""

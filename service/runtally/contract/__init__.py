"""The API's wire types: requests, responses, errors and limits."""

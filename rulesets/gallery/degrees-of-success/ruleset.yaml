name: degrees-of-success
title: Degrees of success
version: 1.0.0
language: 1
description: Ten over the difficulty is a critical success, and a natural 20 or 1 moves a step.
licence: CC-BY-4.0
credit: >-
  The mechanic follows checks and basic saves in Pathfinder Second Edition, by Paizo.
  The wording is this project's own.
rules:
  - degrees-of-success.house

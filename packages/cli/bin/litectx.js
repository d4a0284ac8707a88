#!/usr/bin/env node
// Exists before any build, so that installing the workspace can link the command.
import "../dist/bin/litectx.js";

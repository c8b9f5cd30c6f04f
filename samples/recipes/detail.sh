#!/bin/sh
starlane system Lymir -s cassian.yaml -o lymir.svg

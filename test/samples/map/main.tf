# The queue that holds orders.
terraform {
  required_version = ">= 1.6"
}

variable "region" {
  type = string
}

locals {
  name = "shop"
  tags = {
    team = "tills"
  }
}

resource "aws_sqs_queue" "orders" {
  # Kept for a day.
  name = local.name

  dynamic "redrive" {
    for_each = var.retries
  }
}

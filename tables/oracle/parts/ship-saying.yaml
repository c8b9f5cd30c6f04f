format: starlane-table/1
title: A phrase for a ship's name
rows: [
  Second Mortgage, Paid in Full, No Refunds, Late Again, Mostly Airtight, Terms and Conditions, Fair Warning,
  Long Way Round, Last Instalment, Not My Cargo, Plausible Alibi, Small Print, Cash on Delivery, Spare Change,
  Told You So, One More Run, Better Than Walking, Sold as Seen, Nothing to Declare, Margin of Error, Mother Knows,
  Ask Me Tomorrow, Finders Keepers, Close Enough, Early Retirement, Rainy Day, Handle with Care, This Side Up,
  Benefit of the Doubt, Famous Last Words, Slow and Certain, Home by Supper, Third Time Lucky, Duty Free,
  Wishful Thinking, Compound Interest, Some Assembly Required, Against Advice, Room for Improvement, Any Port
  ]

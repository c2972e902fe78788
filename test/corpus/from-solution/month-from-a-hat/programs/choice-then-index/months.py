import random
months = ["January","February","March","April","May","June","July","August","September","October","November","December"]
m = random.choice(months)
print("Your month is...", m, "!")
if m == "February":
    print("It has 28 days")
elif m == "April" or m == "June" or m == "September" or m == "November":
    print("It has 30 days")
else:
    print("It has 31 days")
print("It is month number",months.index(m)+1)

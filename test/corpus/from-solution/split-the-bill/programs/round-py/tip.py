print("Welcome to the tip calculater!")
bill = float(input("How much was the food? $"))
pct = int(input("What % do you want to tip? "))
ppl = int(input("How many people? "))
while ppl < 1:
    print("You need atleast 1 person")
    ppl = int(input("How many people? "))
if ppl >= 6 and pct < 18:
    pct = 18
    print("Big groups have to tip 18% sorry")
tip = bill * (pct / 100)
tax = bill * .08
total = bill + tip + tax
print("Your tip is $", round(tip, 2))
print("Your tax is $", round(tax, 2))
print("Your total is $", round(total, 2))
print("Each person should pay $", round(total / ppl, 2))

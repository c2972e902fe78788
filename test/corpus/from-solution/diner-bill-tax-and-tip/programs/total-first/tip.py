food = float(input("how much was the food? "))
t = int(input("how much tip (percent)? "))
tip = food*t/100
tax = food*7/100
total = food+tip+tax
print("You owe ${:.2f}, that includes ${:.2f} tip and ${:.2f} tax".format(total,tip,tax))

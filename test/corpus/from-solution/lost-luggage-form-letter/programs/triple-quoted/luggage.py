letter = """
Dear {0},

    We are sorry that we lost your bag. We have found
{1} bag in {2}. It will reach you {3} late.
We owe you ${4:.2f}. We hope you get to see {2}
too someday, {0}.

Yours truely,
The Baggage Department
P.S. please dont sue
"""

print("~~~ APOLOGY MAKER ~~~")
name = input("Enter a name: ").strip()
colour = input("Enter a colour: ").strip()
city = input("Enter a city: ").strip()
while True:
    days = int(input("Enter number of days: "))
    if days > 0:
        break
    print("Invalid! Has to be a positive number")
fee = float(input("Enter the fee: $"))

if colour.startswith(("a","e","i","o","u")): colour = "an " + colour
else: colour = "a " + colour
dayText = str(days) + " day"
if days != 1:
    dayText += "s"
print(letter.format(name, colour, city, dayText, min(days, 8)*12.5 + fee))

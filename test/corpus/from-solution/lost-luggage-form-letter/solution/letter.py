PER_DAY = 12.50
DAY_LIMIT = 100.00

name = input("Passenger name: ")
color = input("Bag color: ")
city = input("City where it was found: ")
days = int(input("Days late: "))
while days < 1:
    print("Days must be at least 1.")
    days = int(input("Days late: "))
fee = float(input("Bag fee paid: "))

article = "an" if color[0] in "aeiou" else "a"
unit = "day" if days == 1 else "days"
amount = fee + min(days * PER_DAY, DAY_LIMIT)

print()
print(f"Dear {name},")
print(f"We are sorry that we lost your bag. We have found {article} {color} bag in {city}.")
print(f"It will reach you {days} {unit} late.")
print(f"We owe you ${amount:.2f}.")
print(f"We hope you get to see {city} too someday, {name}.")
print("Sincerely, Puddle Air")

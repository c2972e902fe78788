name = input("Passenger name: ")
color = input("Color of the bag: ")
city = input("City: ")
days = int(input("Days late: "))
while days < 1:
    print("Please enter at least 1")
    days = int(input("Days late: "))
fee = float(input("Bag fee: "))

first = color[0]
if first == "a" or "e" or "i" or "o" or "u":
    word = "an"
else:
    word = "a"
total = days * 12.50
if total > 100:
    total = 100
total = total + fee

print("")
print("Dear " + name + ",")
print("We are sorry that we lost your bag. We have found " + word + " " + color + " bag in " + city + ".")
if days == 1:
    print("It will reach you 1 day late.")
if days > 1:
    print("It will reach you " + str(days) + " days late.")
print("We owe you $" + format(total, ".2f") + ".")
print("We hope you get to see " + city + " too someday, " + name + ".")

import random
print("~~~ HEADS OR TAILS ~~~")
while True:
    times = int(input("Enter number of tosses: "))
    if times in range(1, 51):
        break
    print("Pick a number between 1 and 50 pls")
result = ""
for x in range(times):
    if random.random() < 0.5:
        result += "H"
    else:
        result += "T"
print("Tossing...")
print(result)
h = result.count("H")
t = result.count("T")
print(f"You got {h} heads ({h/times:.0%}) and {t} tails ({t/times:.0%})")
k = 1
while "H" * (k + 1) in result or "T" * (k + 1) in result:
    k += 1
print("The longest streak was", k, "in a row")

while True:
    base = int(input("Enter largest base: "))
    if base >= 1 and base <= 12: break
    print("Invalid")
while True:
    expo = int(input("Enter highest exponent: "))
    if expo >= 2 and expo <= 5: break
    print("Invalid")

for e in range(expo):
    print("\tx^" + str(e+1), end="")
print()
for b in range(base):
    for e in range(expo):
        print("\t" + str(pow(b+1, e+1)), end="")
    print()
print("Total", end="")
total = 0
for e in range(expo):
    for b in range(base):
        total += pow(b+1, e+1)
    print("\t" + str(total), end="")
print()

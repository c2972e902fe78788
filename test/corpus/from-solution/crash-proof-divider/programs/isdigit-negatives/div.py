rejected = 0
n = input("Numerator: ")
while not n.isdigit():
    print("That is not a whole number.")
    rejected += 1
    n = input("Numerator: ")
d = input("Denominator: ")
while not d.isdigit() or int(d) == 0:
    if d.isdigit():
        print("Cannot divide by zero.")
    else:
        print("That is not a whole number.")
    rejected += 1
    d = input("Denominator: ")
print("Quotient:", format(int(n)/int(d), ".2f"))
print("Rejected entries:", rejected)

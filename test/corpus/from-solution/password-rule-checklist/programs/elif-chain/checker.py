p = input("Enter a password: ")
upper = lower = digit = symbol = False
for c in p:
    if c.isupper(): upper = True
    if c.islower(): lower = True
    if c.isdigit(): digit = True
    if c in "!@#$%&": symbol = True

valid = False
if len(p) < 8:
    print("Too short, needs at least 8 characters")
elif not upper:
    print("Needs an uppercase letter")
elif not lower:
    print("Needs a lowercase letter")
elif not digit:
    print("Needs a digit")
elif not symbol:
    print("Needs a symbol")
else:
    valid = True
print("The password is valid" if valid else "The password is invalid")

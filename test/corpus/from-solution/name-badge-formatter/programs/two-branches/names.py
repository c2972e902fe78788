f = input("what is your first name? ")
m = input("what is your middle name? (type - if you dont have one) ")
l = input("what is your last name? ")
print()
if m == "-":
    print("your initals are " + f[0].upper() + "." + l[0].upper() + ".")
    print("you are listed as " + l.title() + ", " + f.title())
    print("your login is " + f[0].lower() + l[0:5].lower())
if m != "-":
    print("your initals are " + f[0].upper() + "." + m[0].upper() + "." + l[0].upper() + ".")
    print("you are listed as " + l.title() + ", " + f.title() + " " + m[0].upper() + ".")
    print("your login is " + f[0].lower() + l[0:5].lower())

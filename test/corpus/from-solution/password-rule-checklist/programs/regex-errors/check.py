import re

pw = input("Choose a password: ")
errors=[]
if len(pw)<8: errors.append("must be 8 or more characters long")
if not re.search("[a-z]",pw): errors.append("must contain a lowercase letter")
if not re.search("[A-Z]",pw): errors.append("must contain an uppercase letter")
if not re.search("[0-9]",pw): errors.append("must contain a number")
if not re.search("[!@#$%&]",pw): errors.append("must contain a special character")

if errors==[]:
    print("Valid Password")
else:
    print("Not a Valid Password")
    for e in errors:
        print(" -",e)

x = int(input("Number please: "))
if x % 5 and x % 6 == 0:
    print("5 and 6:", True)
else:
    print("5 and 6:", False)
if x % 5 == 0 or x % 6 == 0:
    print("5 or 6:", True)
else:
    print("5 or 6:", False)
print("5 or 6 but not both:", (x%5==0) != (x%6==0))

w = 30
for n in [1,3,5,7,9]:
    print(("*"*n).center(w))
print("|||".center(w))
print("|||".center(w))
print()
print("Happy Holidays!".center(w))

height = 5
for i in range(height):
    print(" " * (height-1) + "*" * (2*i+1))
print("   |||")
print("   |||")
print()
print("Happy Holidays!")

numbers = input("Enter 8 numbers: ").split()
smallest = min(numbers)
print(numbers.index(smallest))

def spaced(values):
    return " ".join(str(value) for value in values)


def main():
    print("Number Facts")
    count = int(input("How many numbers? "))
    numbers = [int(input(f"Enter number {i + 1}: ")) for i in range(count)]
    evens = [n for n in numbers if n % 2 == 0]

    print("Smallest:", min(numbers))
    print("Largest:", max(numbers))
    print("Sum:", sum(numbers))
    print(f"Mean: {sum(numbers) / count:.2f}")
    print("Even numbers:", spaced(evens) if evens else "none")
    print("Sorted:", spaced(sorted(numbers)))


main()

MARKS = 3


def read_in_range(prompt, low, high, complaint):
    while True:
        value = int(input(prompt))
        if low <= value <= high:
            return value
        print(complaint)


def letter(average):
    for cutoff, grade in ((90, "A"), (80, "B"), (70, "C"), (60, "D")):
        if average >= cutoff:
            return grade
    return "F"


def main():
    print("Grade Report")
    count = read_in_range("How many students (1-5)? ", 1, 5, "Please enter a number from 1 to 5.")
    students = []
    for i in range(1, count + 1):
        name = input(f"Name of student {i}: ").strip()
        marks = [read_in_range(f"Mark {j}: ", 0, 100, "A mark must be from 0 to 100.") for j in range(1, MARKS + 1)]
        students.append((name, marks))

    print("Name         M1   M2   M3  Average  Grade")
    passed = 0
    for name, marks in students:
        average = sum(marks) / MARKS
        grade = letter(average)
        if grade != "F":
            passed += 1
        print(f"{name:<10}{marks[0]:5}{marks[1]:5}{marks[2]:5}{average:9.2f}  {grade}")

    total = sum(sum(marks) for _, marks in students)
    print(f"Class average: {total / (MARKS * count):.2f}")
    print("Top student:", max(students, key=lambda student: sum(student[1]))[0])
    print("Passed:", passed)


main()

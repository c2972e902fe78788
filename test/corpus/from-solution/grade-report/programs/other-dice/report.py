class Student:
    def __init__(self, name):
        self.name = name
        self.marks = []

    def total(self):
        return sum(self.marks)

    def average(self):
        return self.total() / 3

    def grade(self):
        return "FFFFFFDCBAA"[self.total() // 30]


def ask(text, allowed, error):
    while True:
        number = int(input(text))
        if number in allowed:
            return number
        print(error)


def main():
    print("Grade Report")
    roster = []
    size = ask("How many students (1-5)? ", range(1, 6), "Please enter a number from 1 to 5.")
    while len(roster) < size:
        st = Student(input("Name of student {}: ".format(len(roster) + 1)))
        for t in (1, 2, 3):
            st.marks.append(ask("Mark {}: ".format(t), range(101), "A mark must be from 0 to 100."))
        roster.append(st)

    print("Name", "M1", "M2", "M3", "Average", "Grade", sep="\t")
    for st in roster:
        print(st.name, *st.marks, format(st.average(), ".2f"), st.grade(), sep="\t")

    ranked = sorted(roster, key=lambda st: -st.total())
    points = sum(st.total() for st in roster)
    fails = [st.grade() for st in roster].count("F")
    print("Class average: {:>8.2f}".format(points / 3 / size))
    print("Top student:   {:>8}".format(ranked[0].name))
    print("Passed:        {:>8}".format(size - fails))


if __name__ == "__main__":
    main()

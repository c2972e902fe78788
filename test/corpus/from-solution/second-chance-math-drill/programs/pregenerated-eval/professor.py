from random import randrange


def main():
    op = get_int("Operation [1 add / 2 subtract]: ", 2)
    amount = get_int("Problems: ", 5)
    problems = [generate(op) for _ in range(amount)]
    # print(problems)
    results = []
    for p in problems:
        results.append(ask(p))
    print(f"Total: {sum(results)} points (max was {len(results) * 2})")


def get_int(text, top):
    while True:
        try:
            n = int(input(text))
            if n not in range(1, top + 1):
                raise ValueError
            return n
        except ValueError:
            print("Bad input")


def generate(op):
    small, big = sorted([randrange(10), randrange(10)])
    return f"{big} {'+' if op == 1 else '-'} {small}"


def ask(p):
    for worth in (2, 1):
        if int(input(p + " = ")) == eval(p):
            print("Correct :)")
            return worth
        print("Wrong :(")
    print(p, "=", eval(p))
    return 0


if __name__ == "__main__":
    main()

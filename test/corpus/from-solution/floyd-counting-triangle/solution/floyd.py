def main():
    rows = int(input("How many rows (1-12)? "))
    print("Floyd's triangle:")
    number = 1
    for row in range(1, rows + 1):
        cells = []
        row_sum = 0
        for _ in range(row):
            cells.append(f"{number:2d}")
            row_sum += number
            number += 1
        print(" ".join(cells))
    print(f"Sum of the last row: {row_sum}")


main()

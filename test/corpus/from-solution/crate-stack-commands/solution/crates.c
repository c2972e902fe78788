#include <stdio.h>
#include <string.h>

#define CAPACITY 4

int main(void)
{
    int crates[CAPACITY];
    int count = 0;
    char word[32];

    for (;;) {
        printf("Command: ");
        if (scanf("%31s", word) != 1 || strcmp(word, "quit") == 0)
            break;
        if (strcmp(word, "push") == 0) {
            int n;
            if (scanf("%d", &n) != 1)
                break;
            if (count == CAPACITY) {
                puts("The stack is full.");
            } else {
                crates[count++] = n;
                printf("Pushed %d.\n", n);
            }
        } else if (strcmp(word, "size") == 0) {
            printf("Size is %d.\n", count);
        } else if (strcmp(word, "pop") && strcmp(word, "peek") && strcmp(word, "show")) {
            puts("Unknown command.");
        } else if (count == 0) {
            puts("The stack is empty.");
        } else if (strcmp(word, "pop") == 0) {
            printf("Popped %d.\n", crates[--count]);
        } else if (strcmp(word, "peek") == 0) {
            printf("Top is %d.\n", crates[count - 1]);
        } else {
            printf("Top to bottom:");
            for (int i = count - 1; i >= 0; i--)
                printf(" %d", crates[i]);
            printf("\n");
        }
    }
    puts("Goodbye.");
    return 0;
}

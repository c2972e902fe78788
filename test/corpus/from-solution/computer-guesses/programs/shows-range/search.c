#include <stdio.h>

void search(int min, int max, int n)
{
    char s[16];
    int mid = (min + max) / 2;
    if (min > max) {
        printf("No numbers left, your hints contradict each other.\n");
        return;
    }
    printf("\nIt must be between %d and %d.\nI'll try %d\n(h)igh, (l)ow, (c)orrect: ", min, max, mid);
    scanf("%15s", s);
    if (s[0] == 'h') search(min, mid - 1, n + 1);
    else if (s[0] == 'l') search(mid + 1, max, n + 1);
    else if (s[0] == 'c') printf("Found it: %d (attempts: %d)\n", mid, n);
    else {
        printf("Unknown answer!\n");
        search(min, max, n);
    }
}

int main()
{
    printf("Binary search game\n");
    search(1, 100, 1);
    printf("Bye!\n");
    return 0;
}

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { char text[50]; int finished; } Item;
Item items[100];
int count = 0;

int number(const char *prompt)
{
    char buf[30];
    printf("%s", prompt);
    if (!fgets(buf, sizeof buf, stdin)) exit(0);
    return atoi(buf);
}

int main(void)
{
    for (;;) {
        printf("\n=== My List (%d items) ===\n", count);
        printf(" 1. Add item\n 2. List items\n 3. Complete item\n 4. Remove item\n 5. Quit\n");
        int n, sel = number("Your selection: ");
        switch (sel) {
        case 1:
            printf("Enter the item: ");
            fgets(items[count].text, 50, stdin);
            items[count].text[strcspn(items[count].text, "\n")] = 0;
            items[count].finished = 0;
            printf("\"%s\" is on your list.\n", items[count++].text);
            break;
        case 2:
            if (!count) puts("There is nothing on your list.");
            for (n = 0; n < count; n++)
                printf("  #%d %s ... %s\n", n + 1, items[n].text, items[n].finished ? "done" : "not done");
            break;
        case 3:
            n = number("Item # to complete: ");
            if (n < 1 || n > count) { puts("ERROR: no item with that number."); break; }
            items[n - 1].finished = 1;
            printf("Item %d completed.\n", n);
            break;
        case 4:
            n = number("Item # to remove: ");
            if (n < 1 || n > count) { puts("ERROR: no item with that number."); break; }
            for (int i = n; i < count; i++) items[i - 1] = items[i];
            count--;
            printf("Item %d removed.\n", n);
            break;
        case 5:
            puts("Goodbye, come back soon.");
            return 0;
        default:
            puts("ERROR: invalid selection.");
        }
    }
}

#include <stdio.h>
struct book { char name[20]; int in; } shelf[4] = {{"Dracula", 1}, {"Frankenstein", 1}, {"Kidnapped", 1}, {"Ivanhoe", 1}};
int main() {
    int op, id, days, cents;
    while (1) {
        printf("\n***** LIBRARY MANAGMENT SYSTEM *****\n1. Display books\n2. Issue book\n3. Return book\n4. Calculate fine\n5. Exit\nEnter your option: ");
        scanf("%d", &op);
        if (op == 1) {
            printf("ID  TITLE          STATUS\n");
            for (int i = 0; i < 4; i++) printf("%-4d%-15s%s\n", i + 1, shelf[i].name, shelf[i].in ? "IN" : "OUT");
        } else if (op == 2) {
            printf("Enter ID to issue: ");
            scanf("%d", &id);
            if (shelf[id - 1].in) { shelf[id - 1].in = 0; printf("Book issued sucessfully.\n"); }
            else printf("Sorry, somebody has that one.\n");
        } else if (op == 3) {
            printf("Enter ID to return: ");
            scanf("%d", &id);
            if (!shelf[id - 1].in) { shelf[id - 1].in = 1; printf("Book returned sucessfully.\n"); }
            else printf("That one was never issued.\n");
        } else if (op == 4) {
            printf("How many days overdue? ");
            scanf("%d", &days);
            cents = days * 25;
            if (days > 7) cents += (days - 7) * 25;
            if (cents > 1000) cents = 1000;
            printf("Fine for %d days = $%d.%02d\n", days, cents / 100, cents % 100);
        } else if (op == 5) return 0;
        else printf("Wrong option!\n");
    }
}

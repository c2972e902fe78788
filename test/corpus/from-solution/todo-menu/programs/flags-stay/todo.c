#include <stdio.h>
#include <string.h>

int main() {
    char task[100][50];
    int done[100], total = 0, opt = 0, x;
    while (opt != 5) {
        printf("1.Add 2.List 3.Complete 4.Remove 5.Quit\nChoose: ");
        if (scanf("%d", &opt) != 1) break;
        if (opt == 1) {
            printf("Task name: ");
            scanf(" %49[^\n]", task[total]);
            done[total++] = 0;
            printf("Task was added\n");
        } else if (opt == 2) {
            if (total == 0) printf("List is empty\n");
            for (int i = 0; i < total; i++) printf("%d. %s [%s]\n", i + 1, task[i], done[i] ? "done" : "open");
        } else if (opt == 3 || opt == 4) {
            printf("Which task? ");
            scanf("%d", &x);
            if (x < 1 || x > total) printf("Bad task number\n");
            else if (opt == 3) { done[x - 1] = 1; printf("Task was completed\n"); }
            else {
                for (int i = x; i < total; i++) strcpy(task[i - 1], task[i]);
                total--;
                printf("Task was removed\n");
            }
        } else if (opt != 5) printf("Invalid choice\n");
    }
    printf("Goodbye\n");
    return 0;
}

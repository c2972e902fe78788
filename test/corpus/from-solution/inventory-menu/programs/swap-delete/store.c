#include <stdio.h>
#include <string.h>

typedef struct { char name[25]; int n; double cost; } Item;

int indexOf(Item a[], int len, char *name)
{
    while (--len >= 0)
        if (strcmp(a[len].name, name) == 0) break;
    return len;
}

int main(void)
{
    Item a[50], t;
    int len = 0, ch, k;
    do {
        printf("\n1. Add\n2. Remove\n3. List\n4. Total\n5. Quit\nEnter choice: ");
        if (scanf("%d", &ch) != 1) return 0;
        switch (ch) {
        case 1:
            printf("Enter name: "); scanf("%24s", t.name);
            printf("Enter quantity: "); scanf("%d", &t.n);
            printf("Enter price: "); scanf("%lf", &t.cost);
            if (t.n < 1 || t.cost < 0) { printf("Invalid item.\n"); break; }
            k = indexOf(a, len, t.name);
            if (k == -1) { k = len; a[len++] = t; }
            else { a[k].n += t.n; a[k].cost = t.cost; }
            printf("There are now %d in stock.\n", a[k].n);
            break;
        case 2:
            printf("Enter name: "); scanf("%24s", t.name);
            printf("Enter quantity: "); scanf("%d", &t.n);
            k = indexOf(a, len, t.name);
            if (k == -1) { printf("Item not found.\n"); break; }
            if (t.n < 1 || t.n > a[k].n) { printf("Invalid quantity.\n"); break; }
            a[k].n -= t.n;
            printf("There are %d left.\n", a[k].n);
            if (a[k].n == 0) a[k] = a[--len];
            break;
        case 3:
            if (len == 0) printf("No items to list.\n");
            for (k = 0; k < len; k++)
                printf("%s: %d x $%.2f = $%.2f\n", a[k].name, a[k].n, a[k].cost, a[k].n * a[k].cost);
            break;
        case 4:
            t.n = 0;
            t.cost = 0;
            for (k = 0; k < len; k++) { t.n += a[k].n; t.cost += a[k].n * a[k].cost; }
            printf("Total units: %d\nTotal value: $%.2f\n", t.n, t.cost);
            break;
        case 5:
            printf("Goodbye!\n");
            break;
        default:
            printf("Invalid choice.\n");
        }
    } while (ch != 5);
    return 0;
}

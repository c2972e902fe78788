#include <stdio.h>
#include <string.h>

struct item {
    char name[21];
    int quantity;
    double price;
};

static struct item items[50];
static int count;

static int find(const char *name)
{
    for (int i = 0; i < count; i++)
        if (strcmp(items[i].name, name) == 0)
            return i;
    return -1;
}

static void read_item(struct item *it)
{
    printf("Name: ");
    scanf("%20s", it->name);
    printf("Quantity: ");
    scanf("%d", &it->quantity);
}

static void add(void)
{
    struct item it = {0};
    read_item(&it);
    printf("Price: ");
    scanf("%lf", &it.price);
    if (it.quantity < 1 || it.price < 0) {
        puts("Error: invalid quantity or price.");
        return;
    }
    int i = find(it.name);
    if (i < 0)
        i = count++;
    else
        it.quantity += items[i].quantity;
    items[i] = it;
    printf("%s: %d in stock.\n", it.name, it.quantity);
}

static void take(void)
{
    struct item it = {0};
    read_item(&it);
    int i = find(it.name);
    if (i < 0) {
        puts("Error: no such item.");
    } else if (it.quantity < 1) {
        puts("Error: invalid quantity.");
    } else if (it.quantity > items[i].quantity) {
        puts("Error: not enough in stock.");
    } else {
        items[i].quantity -= it.quantity;
        printf("%s: %d left.\n", it.name, items[i].quantity);
        if (items[i].quantity == 0)
            for (count--; i < count; i++)
                items[i] = items[i + 1];
    }
}

static void list(void)
{
    if (count == 0)
        puts("The inventory is empty.");
    for (int i = 0; i < count; i++)
        printf("%s %d $%.2f $%.2f\n", items[i].name, items[i].quantity,
               items[i].price, items[i].quantity * items[i].price);
}

static void total(void)
{
    int units = 0;
    double value = 0;
    for (int i = 0; i < count; i++) {
        units += items[i].quantity;
        value += items[i].quantity * items[i].price;
    }
    printf("Total: %d units, $%.2f\n", units, value);
}

int main(void)
{
    for (;;) {
        int choice;
        printf("1) Add  2) Remove  3) List  4) Total  5) Quit\nChoice: ");
        if (scanf("%d", &choice) != 1)
            return 1;
        switch (choice) {
        case 1: add(); break;
        case 2: take(); break;
        case 3: list(); break;
        case 4: total(); break;
        case 5: puts("Goodbye."); return 0;
        default: puts("Error: invalid choice.");
        }
    }
}

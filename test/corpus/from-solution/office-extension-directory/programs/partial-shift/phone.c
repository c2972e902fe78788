#include <stdio.h>
#include <string.h>
struct person { char name[25]; char dept[25]; int ext; };
int main()
{
	struct person p[51];
	int total = 0, choice, i, j;
	char key[25];
	do {
		printf("1)add 2)remove 3)find 4)list 5)quit\nchoice: ");
		scanf("%d", &choice);
		if (choice == 1) {
			printf("Name: "); scanf("%s", p[total].name);
			printf("Department: "); scanf("%s", p[total].dept);
			printf("Extension: "); scanf("%d", &p[total].ext);
			for (i = 0; i < total; i++) if (strcmp(p[i].name, p[total].name) == 0) break;
			if (i < total) printf("Already in the directory.\n");
			else { total++; printf("Added.\n"); }
		} else if (choice == 2) {
			printf("Name to remove: "); scanf("%s", key);
			for (i = 0; i < total; i++) if (strcmp(p[i].name, key) == 0) break;
			if (i == total) printf("Not found.\n");
			else {
				for (j = i; j < total - 1; j++) {
					strcpy(p[j].name, p[j+1].name);
					strcpy(p[j].dept, p[j+1].dept);
				}
				total--;
				printf("Removed.\n");
			}
		} else if (choice == 3) {
			printf("Name to find: "); scanf("%s", key);
			for (i = 0; i < total; i++) if (strcmp(p[i].name, key) == 0) break;
			if (i == total) printf("Not found.\n");
			else printf("%s, %s, ext %d\n", p[i].name, p[i].dept, p[i].ext);
		} else if (choice == 4) {
			for (i = 0; i < total; i++) printf("%s, %s, ext %d\n", p[i].name, p[i].dept, p[i].ext);
			if (total == 0) printf("The directory is empty.\n");
			else printf("%d contacts\n", total);
		} else if (choice != 5) printf("Invalid choice.\n");
	} while (choice != 5);
	return 0;
}

#include <stdio.h>

int main(){
	int opt, a, b;
	do{
		printf("1-Square 2-Hollow rectangle 3-Triangle 4-Quit\n");
		printf("Option: ");
		scanf("%d", &opt);
		switch(opt){
		case 1:
			printf("Side: ");
			scanf("%d", &a);
			for(int i=0; i<a; i++){
				for(int j=0; j<a; j++) printf("*");
				printf("\n");
			}
			break;
		case 2:
			printf("Width: ");
			scanf("%d", &a);
			printf("Heigth: ");
			scanf("%d", &b);
			for(int i=0; i<b; i++){
				for(int j=0; j<a; j++){
					if(i==0 || i==b-1 || j==0 || j==a-1) printf("*");
					else printf(" ");
				}
				printf("\n");
			}
			break;
		case 4:
			printf("Closing the program\n");
			break;
		case 3:
			printf("Heigth: ");
			scanf("%d", &b);
			for(int i=0; i<b; i++){
				for(int j=0; j<=i; j++) printf("*");
				printf("\n");
			}
		default:
			printf("Invalid option, try again\n");
		}
	}while(opt != 4);
	return 0;
}

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int cmp(const void *x,const void *y){return strcmp(x,y);}
int main()
{
	char items[110][16]={"socks","map","camera"}, cmd[32], name[32];
	int size=3, print=1;
	puts("** PACKING HELPER **");
	for(;;)
	{
		if(print){
			printf("List = [");
			for(int i=0;i<size;i++) printf(i?", %s":"%s",items[i]);
			puts("]");
		}
		print=1;
		printf("Next action? ");
		if(scanf("%31s",cmd)<1) return 0;
		if(!strcmp(cmd,"sort")) qsort(items,size,16,cmp);
		else if(!strcmp(cmd,"add")){ printf("Add what? "); scanf("%15s",items[size++]); }
		else if(!strcmp(cmd,"remove")){
			int pos=-1;
			printf("Remove what? "); scanf("%31s",name);
			for(int i=size-1;i>=0;i--) if(!strcmp(items[i],name)) pos=i;
			if(pos<0) puts("Error: not on the list");
			else { size--; for(int i=pos;i<size;i++) strcpy(items[i],items[i+1]); }
		}
		else if(!strcmp(cmd,"done")){ printf("Total = %d\n",size); return 0; }
		else { puts("Error: unknown action"); print=0; }
	}
}

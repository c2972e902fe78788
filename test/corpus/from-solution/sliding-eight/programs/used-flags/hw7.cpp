#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int g[3][3];
int right_(){int n=0; for(int r=0;r<3;r++)for(int c=0;c<3;c++) if(g[r][c]==r*3+c+1)n++; return n;}
void print(){for(int r=0;r<3;r++){for(int c=0;c<3;c++){ if(g[r][c]==0)cout<<"_\t"; else cout<<g[r][c]<<"\t";} cout<<"\n";}}
int main(){
	srand(time(0));
	do{ bool used[9]={};
		for(int i=0;i<9;i++){int x; do x=rand()%9; while(used[x]); used[x]=true; g[i/3][i%3]=x;}
	}while(right_()==8);
	int moves=0,t; print();
	while(right_()<8){
		cout<<"Pick a tile (0 stops)"<<endl; cin>>t;
		if(t==0)break;
		int r=0,c=0;
		for(int i=0;i<9;i++) if(g[i/3][i%3]==t){r=i/3;c=i%3;}
		g[r][c]=0; moves++;
		if(r>0&&g[r-1][c]==0){g[r-1][c]=t;cout<<"Slid up\n";}
		else if(r<2&&g[r+1][c]==0){g[r+1][c]=t;cout<<"Slid down\n";}
		else if(c>0&&g[r][c-1]==0){g[r][c-1]=t;cout<<"Slid left\n";}
		else if(c<2&&g[r][c+1]==0){g[r][c+1]=t;cout<<"Slid right\n";}
		else{g[r][c]=t;moves--;cout<<"Its blocked\n";}
		print();
	}
	if(right_()==8)cout<<"You solved it!\n";
	cout<<moves<<" moves made, "<<right_()<<" tiles placed. Bye"<<endl;
}

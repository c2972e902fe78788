#include <iostream>
using namespace std;
const int R=4, C=5;
char t[R][C];

bool won(char p){
	for(int i=0;i<R;i++)
		for(int j=0;j<C-4;j++)
			if(t[i][j]==p&&t[i][j+1]==p&&t[i][j+2]==p&&t[i][j+3]==p) return true;
	for(int j=0;j<C;j++)
		if(t[0][j]==p&&t[1][j]==p&&t[2][j]==p&&t[3][j]==p) return true;
	for(int j=0;j<2;j++){
		if(t[0][j]==p&&t[1][j+1]==p&&t[2][j+2]==p&&t[3][j+3]==p) return true;
		if(t[3][j]==p&&t[2][j+1]==p&&t[1][j+2]==p&&t[0][j+3]==p) return true;
	}
	return false;
}
int main(){
	for(int i=0;i<R;i++) for(int j=0;j<C;j++) t[i][j]='.';
	for(int turn=1;turn<R*C;turn++){
		for(int i=0;i<R;i++){
			for(int j=0;j<C;j++) cout<<t[i][j]<<' ';
			cout<<endl;
		}
		char p=turn%2?'X':'O';
		int col;
		cout<<"Player "<<p<<" choose: ";
		cin>>col;
		while(col<1||col>C||t[0][col-1]!='.'){
			cout<<"Cant do that. Player "<<p<<" choose: ";
			cin>>col;
		}
		int i=R-1;
		while(t[i][col-1]!='.') i--;
		t[i][col-1]=p;
		if(won(p)){
			cout<<"Player "<<p<<" is the winner"<<endl;
			return 0;
		}
	}
	cout<<"Tie game"<<endl;
}

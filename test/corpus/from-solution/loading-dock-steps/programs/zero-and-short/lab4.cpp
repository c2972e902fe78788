#include <iostream>
using namespace std;

int main(){
	int n;
	cout<<"Enter height of the stairs: ";
	cin>>n;
	while(n<0 || n>10){
		cout<<"Not valid, enter again: ";
		cin>>n;
	}
	for(int i=0;i<n;i++){
		for(int j=n-1;j>i;j--){
			cout<<" ";
		}
		for(int k=0;k<i;k++){
			cout<<"#";
		}
		cout<<endl;
	}
	return 0;
}

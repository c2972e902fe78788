#include <iostream>
using namespace std;
int A[4][3], B[3][4];
int main()
{
	int rows, largest;
	cout << "How many rows does your table have?\n";
	cin >> rows;
	for (int i=0; i<rows; i++) {
		cout << "Type three numbers with spaces between\n";
		for (int j=0; j<3; j++) {
			cin >> A[i][j];
			B[j][i] = A[i][j];
			if ((i==0 && j==0) || A[i][j] > largest) largest = A[i][j];
		}
	}
	cout << "--- transpose ---\n";
	for (int i=0; i<3; i++) { for (int j=0; j<rows; j++) cout << B[i][j] << " "; cout << "\n"; }
	cout << "--- row sums ---\n";
	for (int i=0; i<rows; i++)
		cout << A[i][0] << " + " << A[i][1] << " + " << A[i][2] << " = " << A[i][0]+A[i][1]+A[i][2] << "\n";
	cout << "--- largest ---\n" << largest << "\n";
}

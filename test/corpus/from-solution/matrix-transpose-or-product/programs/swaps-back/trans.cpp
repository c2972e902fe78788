#include <iostream>
using namespace std;
const int N = 3;

void readM(int m[][N], int r, int c) {
    for (int i = 0; i < r; i++)
        for (int j = 0; j < c; j++) {
            cout << "Value: ";
            cin >> m[i][j];
        }
}
void printM(int m[][N], int r, int c) {
    for (int i = 0; i < r; i++) {
        for (int j = 0; j < c; j++) cout << m[i][j] << " ";
        cout << endl;
    }
}
int main() {
    int A[N][N] = {}, B[N][N] = {}, C[N][N] = {};
    int r, c, choice;
    cout << "Rows of A? "; cin >> r;
    cout << "Columns of A? "; cin >> c;
    readM(A, r, c);
    cout << "A:" << endl;
    printM(A, r, c);
    cout << "Operation? (1 transpose / 2 multiply) "; cin >> choice;
    if (choice == 1) {
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++) {
                int temp = A[i][j];
                A[i][j] = A[j][i];
                A[j][i] = temp;
            }
        cout << "Transpose of A:" << endl;
        printM(A, c, r);
    } else if (choice == 2) {
        int r2, c2;
        cout << "Rows of B? "; cin >> r2;
        cout << "Columns of B? "; cin >> c2;
        if (r2 != c) cout << "They cannot be multiplied" << endl;
        else {
            readM(B, r2, c2);
            for (int i = 0; i < r; i++)
                for (int j = 0; j < c2; j++)
                    for (int k = 0; k < c; k++) C[i][j] += A[i][k] * B[k][j];
            cout << "A times B:" << endl;
            printM(C, r, c2);
        }
    } else cout << "Invalid operation" << endl;
}

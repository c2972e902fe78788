import java.util.Scanner;

public class Triangle {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Enter how many rows: ");
        int rows = input.nextInt();
        int num = 1, sum = 0;

        for (int i = 1; i <= rows; i++) {
            for (int j = 1; j <= i; j++) {
                System.out.print(num + " ");
                sum += num;
                num++;
            }
            System.out.println();
        }
        System.out.println("Sum of last row is " + sum);
    }
}

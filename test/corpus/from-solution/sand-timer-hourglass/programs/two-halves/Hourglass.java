import java.util.Scanner;
class Hourglass
{
    public static void main(String[] args)
    {
        Scanner sc = new Scanner(System.in);
        System.out.println("Enter the number of rows");
        int rows = sc.nextInt();
        System.out.println("Enter the charecter");
        String ch = sc.next();
        int i, j, k;
        // upper half
        for (i = 0; i < rows; i++)
        {
            for (j = 0; j < i; j++)
                System.out.print(" ");
            for (k = i; k < rows; k++)
                System.out.print(ch + " ");
            System.out.println();
        }
        // lower half
        for (i = rows - 2; i >= 0; i--)
        {
            for (j = 0; j < i; j++)
                System.out.print(" ");
            for (k = i; k < rows; k++)
                System.out.print(ch + " ");
            System.out.println();
        }
    }
}

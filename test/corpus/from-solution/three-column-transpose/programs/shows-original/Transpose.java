import java.util.Scanner;
public class Transpose {
    public static void main(String args[]) {
        Scanner s = new Scanner(System.in);
        System.out.println("Enter total rows:");
        int row = s.nextInt();
        int array[][] = new int[row][3];
        System.out.println("Enter matrix:");
        for(int i = 0; i < row; i++)
            for(int j = 0; j < 3; j++) array[i][j] = s.nextInt();
        System.out.println("The above matrix before Transpose is ");
        for(int i = 0; i < row; i++) System.out.println(array[i][0]+" "+array[i][1]+" "+array[i][2]);
        System.out.println("The above matrix after Transpose is ");
        int max = Integer.MIN_VALUE;
        for(int i = 0; i < 3; i++) {
            for(int j = 0; j < row; j++) { System.out.print(array[j][i]+" "); max = Math.max(max, array[j][i]); }
            System.out.println(" ");
        }
        System.out.print("Sums of the rows: ");
        for(int[] r : array) System.out.print((r[0]+r[1]+r[2])+" ");
        System.out.println("\nMaximum element: "+max);
    }
}

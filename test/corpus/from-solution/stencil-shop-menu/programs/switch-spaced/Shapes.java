import java.util.Scanner;

public class Shapes {

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int option;
        do {
            System.out.println("Which shape would you like to draw?");
            System.out.println("1. Square");
            System.out.println("2. Rectangle (hollow)");
            System.out.println("3. Triangle");
            System.out.println("4. Exit");
            option = input.nextInt();

            switch (option) {
            case 1:
                System.out.print("Enter the lenght of the side: ");
                int side = input.nextInt();
                for (int i = 0; i < side; i++) {
                    for (int j = 0; j < side; j++) {
                        System.out.print("* ");
                    }
                    System.out.println();
                }
                break;
            case 2:
                System.out.print("Enter the width: ");
                int w = input.nextInt();
                System.out.print("Enter the height: ");
                int h = input.nextInt();
                for (int i = 0; i < h; i++) {
                    for (int j = 0; j < w; j++) {
                        if (i == 0 || j == 0 || i == h-1 || j == w-1)
                            System.out.print("* ");
                        else
                            System.out.print("  ");
                    }
                    System.out.println();
                }
                break;
            case 3:
                System.out.print("Enter the height: ");
                int t = input.nextInt();
                for (int i = 0; i < t; i++) {
                    for (int j = 0; j <= i; j++) {
                        System.out.print("* ");
                    }
                    System.out.println();
                }
                break;
            case 4:
                System.out.println("Exiting...");
                break;
            default:
                System.out.println("Invalid option!");
            }
            System.out.println();
        } while (option != 4);
    }
}

import java.util.Scanner;

public class Temperatures
{
    public static void main(String[] args)
    {
        Scanner input = new Scanner(System.in);
        int total = 0;
        int counter = 0;
        System.out.print("Enter temperature or -999 to quit: ");
        int temp = input.nextInt();
        int largest = temp, smallest = temp;
        while (temp != -999)
        {
            total = total + temp;
            counter = counter + 1;
            if (temp > largest) largest = temp;
            if (temp < smallest) smallest = temp;
            System.out.print("Enter temperature or -999 to quit: ");
            temp = input.nextInt();
        }
        if (counter != 0)
        {
            double average = total / counter;
            System.out.printf("Readings entered: %d%n", counter);
            System.out.printf("Average is %.2f%n", average);
            System.out.printf("Highest is %d%nLowest is %d%n", largest, smallest);
        }
        else
            System.out.println("No readings were entered");
    }
}

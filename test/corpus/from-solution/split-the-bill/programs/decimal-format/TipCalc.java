import java.text.DecimalFormat;
import java.util.Scanner;

public class TipCalc
{
    public static void main(String[] args)
    {
        final double TAX_RATE = 0.08;
        Scanner keyboard = new Scanner(System.in);
        DecimalFormat df = new DecimalFormat("$#,##0.00");
        System.out.println("Please enter the charge for the meal.");
        double charge = keyboard.nextDouble();
        System.out.println("Please enter the tip percent.");
        int percent = keyboard.nextInt();
        System.out.println("Please enter how many are eating.");
        int eating = keyboard.nextInt();
        while (eating < 1)
        {
            System.out.println("ERROR: Must be 1 or more. Please re-enter.");
            eating = keyboard.nextInt();
        }
        if (eating >= 6 && percent < 18)
        {
            percent = 18;
            System.out.println("An automatic 18% gratuity has been added.");
        }
        double tax = charge * TAX_RATE;
        double withTax = charge + tax;
        double tip = charge * percent / 100;
        System.out.println("Tax amount:\t\t" + df.format(tax));
        System.out.println("Meal plus tax:\t\t" + df.format(withTax));
        System.out.println("Tip amount:\t\t" + df.format(tip));
        System.out.println("Grand total:\t\t" + df.format(withTax + tip));
        System.out.println("Amount per person:\t" + df.format((withTax + tip) / eating));
    }
}

public class Card
{
    public static void main(String[] args)
    {
        String stars = "*";
        String sp = "       ";
        int count = 0;
        while (count < 5)
        {
            System.out.println(sp + stars);
            stars = stars + "**";
            sp = sp.substring(1);
            count++;
        }
        System.out.print("      |||\n      |||\n");
        System.out.println("\nHappy " + "Holidays!");
    }
}

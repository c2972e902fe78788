public class WeightChart {
    public static void main(String[] args) {
        final double POUNDS_PER_KG = 2.2046;
        System.out.println("Weight conversion chart");
        System.out.println("Kilograms    Pounds");
        System.out.println("-------------------");
        for (int kg = 5; kg <= 60; kg += 5) {
            System.out.printf("%9d%10.2f%n", kg, kg * POUNDS_PER_KG);
        }
    }
}

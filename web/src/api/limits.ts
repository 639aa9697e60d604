// Written by ./run generate, from the C++. Do not edit.

export const mostQuestions = 10000;
export const mostChoices = 8;
export const longestChoice = 300;
export const fewestParts = 3;
export const mostParts = 8;
export const longestUnit = 30;
export const longestSoundSeconds = 15;
export const soundRate = 22050;
export const longestSpoken = 200;
export const mostSpellingWords = 100;
export const longestTitle = 200;
export const mostLessons = 200;
export const longestLessonName = 100;
export const fewestCrews = 2;
export const mostCrews = 6;
export const mostPupils = 300;
export const longestNickname = 20;
export const shortestPassword = 10;
export const largestUpload = 104857600;
export const longestPictureSide = 1920;
export const youngestAge = 4;
export const oldestAge = 99;
export const mostWritten = 60;
export const mostChecked = 1000;
export const longestMaterial = 500000;
export const fewestMaterialWords = 20;
